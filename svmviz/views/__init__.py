"""Results as pictures, films, charts, formulas and sentences. Nothing here solves."""
