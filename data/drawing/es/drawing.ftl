## The printed sheet

print-done = El `.pdf` es para imprimir.
print-failed = Esta vez no he podido preparar el PDF. Vuelve a exportar la ficha en un momento.
print-jottings = Apuntes
print-missing = ⚠️ Las fuentes del PDF no tienen estos caracteres: { $characters }. En él, un emoji sale con su nombre en inglés y una letra como un recuadro; los otros dos archivos los conservan.
    .footer = Un [nombre en inglés] o un recuadro tachado sustituye a un carácter que faltaba en las fuentes. El .json los conserva.

## Rolls compared

odds-chart = 📊 Tiradas comparadas
    .at-least = Probabilidad de sacar al menos…
    .outcomes = Probabilidad de cada resultado
    .mean = Media { $mean }
    .alt = Gráfico que compara las probabilidades de estas tiradas. { $rolls }.
odds-versus = vs
    .aka = versus, contra, o
odds-too-many = Son { $n } tiradas distintas, y en un gráfico caben { $most }. Quita alguna.
opt-odds-versus = contra
    .about = Otra tirada, para compararlas en un gráfico
opt-odds-versus2 = contra2
    .about = Una tercera tirada para el gráfico
opt-odds-versus3 = contra3
    .about = Una cuarta tirada para el gráfico
