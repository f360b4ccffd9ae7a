"""The baseline: this app as it is usually written, on Streamlit's default settings."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from sklearn.datasets import make_moons
from sklearn.svm import SVC

count, seed = int(st.query_params.get("n", 300)), int(st.query_params.get("seed", 0))
X, y = make_moons(count, noise=0.18, random_state=seed)
log_C = st.slider("log C", -3.0, 3.0, 1.0, 0.01)
model = SVC(C=10**log_C, gamma=1.0).fit(X, y)

xs, ys = np.linspace(-1.8, 2.8, 100), np.linspace(-2.0, 2.6, 100)
mesh = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
f = model.decision_function(mesh).reshape(len(ys), len(xs))

figure = go.Figure(
    [
        go.Contour(x=xs, y=ys, z=f, colorscale="RdBu", showscale=False),
        go.Scatter(x=X[:, 0], y=X[:, 1], mode="markers", marker={"color": y}),
    ]
)
figure.update_layout(title=f"log C = {log_C}", height=560)
st.plotly_chart(figure, key="chart")
