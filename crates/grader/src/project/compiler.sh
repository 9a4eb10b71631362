# Stands in for a compiler: notes the call, and passes it on. The lines above set `tool`, `calls` and `PATH`.

printf '%s\0' "$#" "$PWD" "$tool" "$@" >> "$calls"
# Debugging information changes no code, and gives valgrind its lines. valgrind 3.19 cannot read clang's DWARF 5.
exec "$tool" -gdwarf-4 "$@" $MASMORRA_LAST_FLAGS
