# shellcheck shell=bash disable=SC2154
# Every change goes through one of these, which is what keeps --dry-run and --root honest.

fail() {
    echo "install.sh: $1" >&2
    exit 1
}

# A dry run goes on, so that the plan can be read on any machine.
refuse() {
    [[ $dry_run ]] || fail "$1"
    echo "a real run would stop here: $1"
}

# A command that acts on the running system.
run() {
    echo "+ $*"
    [[ $dry_run$root ]] || DEBIAN_FRONTEND=noninteractive "$@"
}

# A command that acts only on files under $root.
edit() {
    echo "+ $*"
    [[ $dry_run ]] || "$@"
}

has_packages() {
    [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>&1 | sort -u) == installed ]]
}

# Standard input becomes the file: whole or not at all, even through a power cut.
put() {
    local file=$root$1 partial
    echo "+ write $file"
    if [[ $dry_run ]]; then
        cat >/dev/null
        return
    fi
    mkdir -p "$(dirname "$file")"
    partial=$(mktemp "$file.XXXXXX")
    cat >"$partial"
    if cmp -s "$partial" "$file"; then # on the boot partition, even a rename can be torn
        rm "$partial"
        return
    fi
    chmod 644 "$partial" 2>/dev/null || true # the boot partition has no modes
    sync "$partial"
    mv -T "$partial" "$file"
}
