aq-ambush = It is an ambush: the foes attack before anyone can react.
    .spring = 👹 Spring the ambush
aq-points = Points
    .harmed = **{ $name }** loses { $n }.
    .healed = **{ $name }** regains { $n }.
aq-foes-have-no-rr = Foes have no RR or IRR.

opt-aquelarre-heal-character = character
    .about = One or several, with commas: characters, foes or everyone; by default, yours
opt-aquelarre-hurt-character = character
    .about = One or several, with commas: characters, foes or everyone; by default, yours
opt-aquelarre-rr-character = character
    .about = One or several, with commas, or everyone; by default, yours
opt-aquelarre-irr-character = character
    .about = One or several, with commas, or everyone; by default, yours
