# Stands in for git, wget and curl, and answers a download of MiniLibX or MLX42 from a folder. The lines above set
# `tool`, `library` and `PATH`.

url=
target=
previous=
for word; do
    case $tool:$previous:$word in
    # The copy has no repository, and its submodules are as the user has them.
    git:*:submodule) exit 0 ;;
    wget:-*O:* | curl:-*o:* | curl:--output:*) target=$word ;;
    wget:*:-*O-) target=- ;;
    curl:*:-*O*) keeps_name=yes ;;
    *:*:*://* | *:*:git@*) url=$word ;;
    git:-b:* | git:--branch:* | git:--depth:* | *:*:-*) ;;
    git:*) [ -n "$url" ] && target=$word ;;
    esac
    previous=$word
done

case $url in
*[Mm][Ll][Xx]* | *[Mm]ini[Ll]ib*) [ -n "$library" ] || exec "$tool" "$@" ;;
*) exec "$tool" "$@" ;;
esac

if [ "$tool" = git ]; then
    target=${target:-$(basename "$url" .git)}
    [ -n "$(ls -A "$target" 2>/dev/null)" ] && exit 0
    mkdir -p "$target" && exec cp -R "$library/." "$target"
    exit 1
fi
[ "$tool" = curl ] && [ -z "$keeps_name" ] && target=${target:--}
exec tar -czf "${target:-$(basename "$url")}" -C "$(dirname "$library")" "$(basename "$library")"
