work-died = El cálculo se ha interrumpido, quizá por falta de memoria. No ha cambiado nada: prueba otra vez.
stopping = El bot se está apagando y no ha cambiado nada. Repítelo cuando vuelva.
interrupted = El bot se ha apagado antes de poder responder. Tu acción quedó entera o no se hizo: cuando vuelva, mira `/historial`.
