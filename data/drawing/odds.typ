// Up to four rolls compared. bot/features/rolls/odds_chart.py makes its data.
// It is as wide as a phone, on its own white ground, and a shape or a pattern repeats whatever a colour says.
#import "common.typ": data, words

#let width = 332pt
#set page(width: width + 28pt, height: auto, margin: 14pt, fill: white)
#set text(font: "Libertinus Serif", size: 15pt, lang: data.language)
#set block(spacing: 9pt)
#set par(leading: 0.45em)

#let faint = luma(70)
#let title(body) = block(above: 20pt, below: 12pt, text(18pt, weight: "bold", body))
#let centred(x, y, body) = place(
  top + left, dx: x - 50pt, dy: y - 10pt, box(width: 100pt, height: 20pt, align(center + horizon, body)),
)

#let colours = (rgb("#0060a8"), rgb("#d55e00"), rgb("#00805c"), black)
#let dashes = ("solid", (7pt, 3pt), (2pt, 2.5pt), (8pt, 3pt, 2pt, 3pt))
#let pen(n) = (paint: colours.at(n), thickness: 2.2pt, dash: dashes.at(n), join: "round")
// The later ones are hollow or smaller, so that curves which coincide can all be seen.
#let marker(n) = (
  circle(radius: 4.5pt, fill: colours.at(0)),
  square(size: 9pt, stroke: 1.8pt + colours.at(1)),
  polygon(fill: colours.at(2), (0pt, 9pt), (5pt, 0pt), (10pt, 9pt)),
  rotate(45deg, square(size: 6pt, fill: white, stroke: 1.5pt + black)),
).at(n)

#let curves(plot) = {
  let (inset, wide, tall) = (46pt, width - 60pt, 190pt)
  let at(point) = (inset + point.at(0) * wide, (1 - point.at(1)) * tall)
  title(plot.title)
  block(width: width, height: tall + 24pt, above: 18pt, {
    for (share, label) in plot.levels {
      let y = (1 - share) * tall
      place(line(start: (inset, y), end: (inset + wide, y), stroke: 0.7pt + luma(195)))
      place(dy: y - 10pt, box(width: inset - 8pt, height: 20pt, align(right + horizon, text(13pt, faint, label))))
    }
    for (share, label) in plot.ticks {
      let x = inset + share * wide
      place(line(start: (x, 0pt), end: (x, tall + 4pt), stroke: 0.7pt + luma(215)))
      centred(x, tall + 15pt, text(14pt, faint, label))
    }
    for (n, series) in plot.series.enumerate() {
      let points = series.points.map(at)
      place(curve(stroke: pen(n), curve.move(points.first()), ..points.slice(1).map(curve.line)))
      for (x, y) in series.marked.map(at) { centred(x, y, marker(n)) }
    }
  })
  grid(
    columns: (44pt, 1fr, auto),
    gutter: 9pt,
    align: horizon,
    ..for (n, series) in plot.series.enumerate() {
      let sample = box(width: 44pt, height: 10pt, {
        place(top + left, line(start: (0pt, 5pt), end: (44pt, 5pt), stroke: pen(n)))
        centred(22pt, 5pt, marker(n))
      })
      (sample, strong(words(series.label)), text(faint, series.mean))
    },
  )
}

#let hatched = tiling(size: (7pt, 7pt), {
  place(square(size: 7pt, fill: rgb("#ffd98a")))
  place(line(start: (0pt, 7pt), end: (7pt, 0pt), stroke: 1.2pt + rgb("#8a5a00")))
})
#let fills = (good: colours.at(0), mixed: hatched, bad: white)

#let bars(plot) = {
  title(plot.title)
  for bar in plot.rows {
    block(above: 16pt, below: 7pt, strong(words(bar.label)))
    block(below: 7pt, stack(dir: ltr, ..bar.parts.filter(part => part.share > 0).map(
      part => rect(width: part.share * width, height: 20pt, fill: fills.at(part.tone), stroke: 1pt),
    )))
    block(text(14pt, bar.parts.map(part => box({
      box(square(size: 10pt, fill: fills.at(part.tone), stroke: 0.8pt), baseline: 0.5pt)
      [ #part.name: *#part.percent*]
    })).join(h(10pt, weak: true))))
  }
}

#if data.curves != none { curves(data.curves) }
#if data.bars != none { bars(data.bars) }
