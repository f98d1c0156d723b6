// Finds which of the given characters no font has. Such a character is drawn as the first font's own box for
// the unknown, so it is as wide as that box whichever font comes first.
#let unknown = "\u{10FFFD}"
#let width(font, character) = measure(text(font: font, character)).width
#let is-missing(character) = ("Libertinus Serif", "New Computer Modern").all(
  font => width(font, character) == width(font, unknown),
)
#context [#metadata(json(bytes(sys.inputs.characters)).filter(is-missing)) <missing>]
