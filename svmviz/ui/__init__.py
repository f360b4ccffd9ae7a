"""The Streamlit app: navigation, controls, caches and one module per page."""
