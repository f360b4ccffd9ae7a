"""The pictures and formulas of the Primal or dual page."""
