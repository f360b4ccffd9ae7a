"""What a user works on: points, presets, the scene, and the link and files that hold it."""
