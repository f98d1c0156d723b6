dw-invalid-spells = admite { $most } conjuros con nivel, además de trucos y plegarias
