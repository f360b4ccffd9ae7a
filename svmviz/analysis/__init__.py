"""Everything that runs the solvers for a page. It returns numbers."""
