# Brings a copy of the catalogue up to date, which marks every new or untranslated string as unfinished.
file(COPY_FILE ${CATALOGUE} updated.ts)
execute_process(COMMAND ${LUPDATE} -ts updated.ts ERROR_VARIABLE complaints COMMAND_ERROR_IS_FATAL ANY)
file(READ updated.ts catalogue)
string(REGEX MATCHALL "<source>[^<]*</source>[ \n]*(<comment>[^<]*</comment>[ \n]*)?<translation( type=|></|/>)"
    untranslated "${catalogue}")
if(untranslated OR complaints)
    message(FATAL_ERROR "Build the target update_translations, then translate:\n${complaints}${untranslated}")
endif()
