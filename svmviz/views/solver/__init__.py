"""The Solver page: a run of SMO in panels and words."""
