// Draws what a terminal emulator holds, in a browser.
const CELL = { width: 10, height: 20 };
const CUBE = [0, 95, 135, 175, 215, 255];

const BASIC = [
  "#1c1c1c",
  "#ff5f5f",
  "#87d787",
  "#ffd75f",
  "#5fafff",
  "#d787d7",
  "#5fd7d7",
  "#e4e4e4",
];

function css(index) {
  if (index < 16) return index === 8 ? "#8a8a8a" : BASIC[index % 8];
  if (index >= 232) return `rgb(${Array(3).fill(8 + 10 * (index - 232))})`;
  return `rgb(${[36, 6, 1].map((unit) => CUBE[Math.floor((index - 16) / unit) % 6])})`;
}

export async function photograph(browser, { screen }, path) {
  const cells = Array.from({ length: screen.rows * screen.cols }, (_, index) => {
    const [x, y] = [index % screen.cols, Math.floor(index / screen.cols)];
    const cell = screen.buffer.active.getLine(screen.buffer.active.baseY + y).getCell(x);
    return {
      x,
      y,
      glyph: cell.getChars(),
      ink: css(cell.isFgDefault() ? 7 : cell.getFgColor()),
      paper: css(cell.isBgDefault() ? 0 : cell.getBgColor()),
      bold: !!cell.isBold(),
    };
  });
  const viewport = { width: screen.cols * CELL.width, height: screen.rows * CELL.height };
  const page = await browser.newPage();
  await page.setViewport(viewport);
  await page.setContent(
    `<body style="margin:0"><canvas style="display:block" width="${viewport.width}" height="${viewport.height}"></canvas>`,
  );
  await page.$eval("canvas", (canvas, { cells, width, height }) => {
    const pen = canvas.getContext("2d");
    for (const { x, y, glyph, ink, paper, bold } of cells) {
      pen.fillStyle = paper;
      pen.fillRect(x * width, y * height, width, height);
      pen.fillStyle = ink;
      pen.font = `${bold ? "bold " : ""}16.6px "DejaVu Sans Mono", monospace`;
      if (glyph === "▄") pen.fillRect(x * width, (y + 0.5) * height, width, height / 2);
      else pen.fillText(glyph, x * width, y * height + 15.5);
    }
  }, { cells, ...CELL });
  await page.screenshot({ path });
  await page.close();
}
