// Numbers in boxes, and the party's table.
#import "look.typ": *
#import "runs.typ": *

#let _sizes = (
  stat: (height: 54pt, name: 10.5pt, value: 23pt, frame: 1.1pt, gap: 6pt),
  large: (height: 44pt, name: 9pt, value: 17pt, frame: 0.55pt, gap: 6pt),
  small: (height: 30pt, name: 7.3pt, value: 10.5pt, frame: 0.55pt, gap: 3pt),
)

#let _figure(each, size, accent) = block(
  width: 100%, height: size.height, radius: 3pt, stroke: size.frame + accent, inset: (x: 1pt, y: 3.5pt),
  {
    let awaits-pencil = each.value.starts-with("/")
    let shrink = calc.min(1, 7.5 * each.width / calc.max(each.value.len(), 1))
    let crowded = each.name.len() > 13
    set par(leading: 0.15em)
    place(top + center, text(size: size.name * if crowded { 0.85 } else { 1 }, caps(each.name, accent)))
    place(
      horizon + if awaits-pencil { right } else { center },
      dx: if awaits-pencil { -size.gap } else { 0pt },
      dy: if each.under == () { 4pt } else { 0.5pt },
      text(size: size.value * shrink, weight: "bold", each.value),
    )
    if each.under != () { place(bottom + center, text(size: 7.8pt, runs(each.under, accent))) }
  },
)

#let figures(node, accent) = {
  let size = _sizes.at(node.size)
  let spans = node.boxes.all(each => type(each.width) == int)
  block(above: 6pt, below: 6pt, breakable: false, grid(
    columns: if spans { (1fr,) * node.boxes.map(each => each.width).sum() } else {
      node.boxes.map(each => each.width * 1fr)
    },
    column-gutter: size.gap,
    ..node.boxes.map(each => grid.cell(
      colspan: if spans { each.width } else { 1 }, _figure(each, size, accent),
    )),
  ))
}

#let _roster(node, accent, with-facts) = table(
  columns: (1fr,) + (auto,) * node.columns.len(),
  align: (x, _) => horizon + if x == 0 { left } else { center },
  inset: (x, _) => (left: if x == 0 { 0pt } else { 4pt }, right: 4pt, y: 3.5pt),
  stroke: none,
  table.header([], ..node.columns.map(name => text(size: 8pt, caps(name, accent)))),
  ..for member in node.members {
    let name = text(size: 11.5pt, weight: "bold", member.name)
    let standing = text(style: "italic", member.standing)
    (table.hline(stroke: rule), name + if with-facts { linebreak() } else { [ ] } + standing)
    member.numbers.map(number => text(size: 10.5pt, number))
    if with-facts {
      let facts = runs(member.facts, accent)
      (table.cell(colspan: node.columns.len() + 1, inset: (x: 0pt, top: 1pt, bottom: 7pt), facts),)
    }
  },
  table.hline(stroke: rule),
)

// A large party keeps to one page by giving up its drives and bonds.
#let roster(node, accent) = context {
  let full = _roster(node, accent, true)
  let fits = measure(full, width: page.width - 2 * margin.x).height < page-room() - 190pt
  if fits { full } else { _roster(node, accent, false) }
}
