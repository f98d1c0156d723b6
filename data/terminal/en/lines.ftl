line-unknown-command = I do not know the command "{ $typed }".
line-unknown-choice = "{ $typed }" is not one of the choices.
line-stray = I cannot tell which option "{ $typed }" is for. Type option:value.
line-missing = Missing: { $options }. Type option:value.
line-no-file = I cannot find the file { $typed }, or I may not read it.
