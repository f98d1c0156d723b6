# Cómo pregunta la gente por cada página de /ayuda, con comas entre las frases. `.answer` abre la página de un comando.
asked-cmd-aquelarre-heal = recuperar vida, curarme, sanar heridas, descansar
asked-cmd-aquelarre-hurt = perder vida, recibir daño, restar puntos
asked-cmd-aquelarre-chapter = subir de nivel, ganar experiencia, mejorar rasgos, terminar el capítulo
asked-cmd-aquelarre-irr = ganar irracionalidad, perder racionalidad
asked-cmd-aquelarre-rr = ganar racionalidad, perder irracionalidad
asked-cmd-aquelarre-bookmark = guardar la página, por dónde iba
asked-rule-aquelarre-luck = gastar suerte, para qué sirve la suerte
asked-rule-aquelarre-wounds = morir, quedar inconsciente
asked-rule-aquelarre-armour = cuánto protege la armadura
asked-rule-aquelarre-checks = superar una prueba, tengo que sacar más o menos, éxito o fallo
asked-rule-aquelarre-combat = cómo funciona el combate, cuánto daño hago, acertar un golpe
asked-rule-aquelarre-flight = escapar de una pelea, salir corriendo, quién ataca primero
asked-rule-aquelarre-shooting = disparar, atacar a distancia, munición
asked-rule-aquelarre-gear = cuántas cosas puedo llevar, no me cabe, peso
asked-rule-aquelarre-shield = parar o bloquear un golpe
