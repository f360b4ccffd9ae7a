"""Pages that show one idea at a time: a stage, with its formulas beside or below it."""
