// Colours and measures. Every accent is dark enough to print as black.
#let ink = luma(15)
#let soft = luma(75)
#let rule = 0.4pt + luma(150)
#let accents = (
  red: "#9a2f24", plum: "#8a2f68", gold: "#7a5700", green: "#3b6423", steel: "#3d5a73",
  orange: "#a2400a", blue: "#2a4f9e", teal: "#17655f", slate: "#4d4a5e", violet: "#5d3a9e",
)

#let margin = (x: 13mm, top: 13mm, bottom: 21mm)
#let gutter = 7mm
#let pencil-line = 16pt

// These two need a context.
#let page-room() = page.height - margin.top - margin.bottom
#let column-width() = (page.width - 2 * margin.x - gutter) / 2
