// A character sheet of any game. bot/features/sheets/transfer.py makes its data.
#import "common.typ": data, words

#let faint = luma(95)
#let hairline = 0.4pt + luma(170)
#let margin = 15mm
#let gutter = 7mm
#let column = (210mm - 2 * margin - gutter) / 2
#let pitch = 6.6mm // between lines to write on

#set document(title: data.name, date: none)
#set text(font: "Libertinus Serif", size: 10pt, lang: data.language)
#set par(leading: 0.5em, spacing: 0.6em)
#set page(paper: "a4", margin: (x: margin, top: margin, bottom: 20mm), footer: context {
  set text(8pt, faint)
  grid(
    columns: (1fr, auto),
    gutter: gutter,
    [#words(data.name) · #data.game #if sys.inputs.missing != "" [\ #data.missing_note]],
    counter(page).display("1 / 1", both: true),
  )
})

#let styles = ("**": strong, "*": emph, "~~": strike)
#let rich(spans) = for span in spans {
  span.marks.fold([#words(span.text)], (body, mark) => styles.at(mark)(body))
}

#show heading: set block(sticky: true)
#show heading.where(level: 1): it => block(
  width: 100%, above: 7.5mm, below: 3mm, inset: (bottom: 1.8mm), stroke: (bottom: 1.2pt),
  text(15pt, smallcaps(it.body)),
)
#show heading.where(level: 2): it => block(
  width: 100%, below: 0pt, inset: (x: 2mm, y: 1.7mm), fill: luma(232), radius: 1mm,
  text(10.5pt, smallcaps(it.body)),
)
#show heading.where(level: 3): it => block(below: 1.6mm, text(10.5pt, it.body))

// Squares to cross out in pencil, in fives. Those already used have one light stroke.
#let track(squares, used) = {
  set par(leading: 1.2mm)
  let slash = line(start: (0%, 100%), end: (100%, 0%), stroke: 0.7pt + faint)
  let one(at) = box(width: 3.3mm, height: 3.3mm, stroke: 0.5pt, radius: 0.4mm, if at < used { slash })
  range(squares).map(one).chunks(5).map(five => box(five.join(h(0.8mm)))).join(h(2mm, weak: true))
}

#let figure-box(figure) = {
  set align(center)
  set block(spacing: 2.6mm)
  block(text(9.5pt, weight: "bold", smallcaps(rich(figure.label))))
  block(text(20pt, rich(figure.value)))
  if figure.squares > 0 { block(track(figure.squares, figure.used)) }
  if figure.note != () { block(text(8.5pt, faint, rich(figure.note))) }
}

// The boxes of a row are as tall as its tallest. One with squares is twice as wide.
#let figure-row(figures) = block(spacing: 2.5mm, breakable: false, grid(
  columns: figures.map(figure => if figure.squares > 0 { 2fr } else { 1fr }),
  column-gutter: 2.5mm,
  inset: (x: 1.5mm, y: 2.6mm),
  stroke: 0.8pt,
  ..figures.map(figure-box),
))

#let ruled(body) = block(width: 100%, spacing: 0pt, inset: (x: 2mm, y: 2.15mm), stroke: (bottom: hairline), body)
#let blank-line = block(width: 100%, height: pitch, spacing: 0pt, stroke: (bottom: hairline))

#let list-to-fill(field) = block(below: 4.5mm, {
  heading(level: 2, rich(field.name))
  for line in field.lines { ruled(rich(line)) }
  blank-line * calc.max(2, 4 - field.lines.len())
})

#let paragraphs(lines) = for line in lines { par(rich(line)) }

// Measuring lays text out once more, and typst keeps every layout. Past this many bytes, text is taken to be long.
#let is-long(value, bytes) = json.encode(value, pretty: false).len() > bytes

#let entry(field) = context {
  let body = {
    if field.name != () { heading(level: 3, rich(field.name)) }
    paragraphs(field.lines)
  }
  block(below: 3.8mm, breakable: is-long(field, 700) or measure(body, width: column).height > 45mm, body)
}

// Two columns of about one height. What needs more than a page flows from column to column instead.
#let two-columns(items, draw, ruled-to-match: false) = context {
  let blocks = items.map(draw)
  if is-long(items, 30000) { return columns(2, gutter: gutter, blocks.join()) }
  let heights = blocks.map(each => measure(each, width: column).height + 4mm)
  let total = heights.sum(default: 0mm)
  if total > 500mm { return columns(2, gutter: gutter, blocks.join()) }
  let (cut, left) = (0, 0mm)
  while cut < blocks.len() and left + heights.at(cut) / 2 <= total / 2 + 1mm {
    left += heights.at(cut)
    cut += 1
  }
  let side(own, spare) = {
    own.join()
    if ruled-to-match and own != () and spare > pitch {
      v(0pt, weak: true)
      blank-line * calc.min(12, int(calc.round(spare / pitch)))
    }
  }
  let (first, second) = (side(blocks.slice(0, cut), total - 2 * left), side(blocks.slice(cut), 2 * left - total))
  grid(columns: (1fr, 1fr), gutter: gutter, first, second)
}

#block(width: 100%, below: 3mm, inset: (bottom: 3mm), stroke: (bottom: 1.6pt), grid(
  columns: (1fr, auto),
  gutter: gutter,
  align: bottom,
  text(if data.name.clusters().len() > 28 { 17pt } else { 26pt }, weight: "bold", words(data.name)),
  text(13pt, faint, smallcaps(data.game)),
))
#block(below: 4mm, text(11pt, paragraphs(data.lines)))
#for row in data.figures { figure-row(row) }
#v(2.5mm)
#two-columns(data.lists, list-to-fill, ruled-to-match: true)

#for part in data.parts {
  heading(rich(part.title))
  if part.fields == () {
    two-columns(part.lines, line => entry((name: (), lines: (line,))))
  } else {
    if part.lines != () { block(below: 4mm, sticky: true, paragraphs(part.lines)) }
    two-columns(part.fields, entry)
  }
}

// The rest of the last page is ruled, if that leaves room for a few lines.
#block(height: 1fr, width: 100%, above: 7.5mm, layout(room => {
  let lines = calc.floor((room.height - 9mm) / pitch)
  if lines >= 2 {
    block(below: 0pt, width: 100%, inset: (bottom: 1.8mm), stroke: (bottom: 1.2pt), {
      text(15pt, weight: "bold", smallcaps(data.jottings))
    })
    blank-line * lines
  }
}))
