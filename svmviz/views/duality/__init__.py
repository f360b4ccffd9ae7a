"""The pictures and formulas of the Duality page."""
