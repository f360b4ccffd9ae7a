"""The Sweep page: solutions along C or a kernel, in charts and words."""
