#let data = json(bytes(sys.inputs.data))

// A string as it was written. A very long word may break, or it would run off the page.
#let words(string) = string.replace(
  regex("\S{25,}"),
  found => found.text.clusters().chunks(4).map(array.join).join("\u{200B}"),
)
