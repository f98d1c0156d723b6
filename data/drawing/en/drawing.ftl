## The printed sheet

print-done = The `.pdf` is for printing.
print-failed = I could not make the PDF this time. Export the sheet again in a moment.
print-jottings = Jottings
print-missing = ⚠️ The PDF's fonts lack these characters: { $characters }. There, an emoji is printed as its name and a letter as a box; the other two files keep them.
    .footer = A [name in brackets] or a crossed box stands for a character that the fonts lacked. The .json keeps them.

## Rolls compared

odds-chart = 📊 Rolls compared
    .at-least = Chance of rolling at least…
    .outcomes = Chance of each outcome
    .mean = Mean { $mean }
    .alt = A chart that compares the chances of these rolls. { $rolls }.
odds-versus = vs
    .aka = versus, against, or
odds-too-many = Those are { $n } different rolls, and a chart holds { $most }. Leave some out.
opt-odds-versus = versus
    .about = Another roll, to compare them in a chart
opt-odds-versus2 = versus2
    .about = A third roll for the chart
opt-odds-versus3 = versus3
    .about = A fourth roll for the chart
