"""Lessons as data files, their loader, and the checks that the solver makes for them."""
