
const { columns, frames, result } = dataOf(document);
player(document, (step, zoom) => {
  const rooms = [];
  frames.slice(0, step + 1).flat().forEach(([room, bits]) => { rooms[room] = bits; });
  const changed = new Set(step > 0 ? frames[step]?.map(([room]) => room) : []);
  const maze = step < frames.length ? { columns, rooms, ends: [] } : result;
  drawMaze(document.querySelector("canvas"), maze, zoom, { fill: (room) => changed.has(room) && tint(35, 0.8) });
  return `Step ${step} of ${frames.length}.`;
})(frames.length, frames.length);
