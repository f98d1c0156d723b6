server-not-allowed = Quien aloja este bot lo ha limitado a ciertos servidores, y aquí no se puede jugar. Tus datos siguen a tu alcance con `/privacidad exportar` y `/privacidad olvidar`.
