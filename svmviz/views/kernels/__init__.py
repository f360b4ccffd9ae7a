"""The pictures and formulas of the Kernels page."""
