const CONFIG = { displayModeBar: false, scrollZoom: false };

function load(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

function makePlot(parent) {
  const plot = parent.appendChild(document.createElement("div"));
  plot.className = "chart";
  plot.dataset.notice = "Loading the 3-D view…";
  plot.watcher = new ResizeObserver(() => {
    if (plot.layout && plot.offsetWidth) Plotly.Plots.resize(plot);
  });
  plot.watcher.observe(plot);
  return plot;
}

async function draw(plot, { library, figure }) {
  globalThis.plotlyLoading ??= load(library);
  await globalThis.plotlyLoading;
  const { color, fontFamily } = getComputedStyle(plot);
  if (!plot.isConnected || plot.shown === color + figure) return;
  const { data, layout } = JSON.parse(figure);
  await Plotly.react(plot, data, { ...layout, font: { color, family: fontFamily } }, CONFIG);
  plot.shown = color + figure;
  delete plot.dataset.notice;
}

// Streamlit calls this with every figure, and again when the theme changes.
export default function mount({ parentElement, data }) {
  const plot = parentElement.querySelector(".chart") ?? makePlot(parentElement);
  // One job at a time, so that a scene is never purged while it is being built.
  const enqueue = (job) => {
    plot.jobs = Promise.resolve(plot.jobs).then(job);
  };
  enqueue(() =>
    draw(plot, data).catch(() => {
      globalThis.plotlyLoading = null;
      plot.dataset.notice = "The 3-D view did not load. It tries again at your next move.";
    }),
  );
  return () => {
    plot.watcher.disconnect();
    enqueue(() => globalThis.Plotly?.purge(plot));
  };
}
