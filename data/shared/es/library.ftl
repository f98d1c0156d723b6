file-not-text = El archivo no es texto. Guárdalo como «texto sin formato» y vuelve a subirlo.
