"""The browser component that paints pictures and reports gestures, and the bytes it speaks."""
