
document.querySelectorAll(".replay").forEach((replay) => {
  const { maze, lengths, looks, flags, hollow, path, right, fault, laterArrival } = dataOf(replay);
  const canvas = (figure) => replay.querySelector(`.${figure} canvas`);
  const hide = (parts, hidden) => replay.querySelectorAll(parts).forEach((part) => { part.hidden = hidden; });
  const order = new Map([...new Set(looks)].map((room, i) => [room, i]));
  const chart = [...order].map(([room, i]) => [i, Math.max(lengths[room], 0)]);
  const farthest = chart.reduce((most, [, length]) => Math.max(most, length), 0);
  hide(".steps, .key", !looks.length);
  hide(".own", !looks.length && !flags.length);
  // A search that loses a later arrival also reads rooms late, and the dips would suggest another fault.
  hide(".chart", !looks.length || laterArrival.length > 0);

  // It opens on the end, where the whole search can be seen at once.
  player(replay, (shown, zoom) => {
    const times = new Map();
    looks.slice(0, shown).forEach((room) => times.set(room, (times.get(room) ?? 0) + 1));
    const latest = looks[shown - 1];
    const ended = shown === looks.length;
    const searching = { rings: shown ? [[latest, "ink"]] : [] };
    drawMaze(canvas("own"), maze, zoom, {
      fill: (room) => times.has(room) && tint(50 + (190 * order.get(room)) / order.size),
      ...(ended ? { path, hollow, dots: path.length ? [] : flags, rings: fault.map((room) => [room, "wrong"]) } : searching),
    });
    drawMaze(canvas("other"), maze, zoom, {
      fill: (room) => times.has(room) && tint(15, 0.12 + Math.log10(times.get(room)) / 4),
      label: (room) => times.get(room),
      ...(ended ? { path: right, colour: "right", rings: laterArrival.map((room) => [room, "blue"]) } : searching),
    });
    drawChart(canvas("chart"), chart, [chart.length - 1, farthest], chart[times.size - 1]);
    const place = shown && !ended ? `: row ${Math.floor(latest / maze.columns)}, column ${latest % maze.columns}` : "";
    return looks.length ? `Look ${shown} of ${looks.length}${place}. Rooms read: ${times.size} of ${lengths.length}.` : "";
  })(looks.length, looks.length);
});
