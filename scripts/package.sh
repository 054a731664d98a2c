# shellcheck shell=bash
# Makes the archive, and tests the other way to get the command: installing it from Git.

# Most licences ask for their text to go with the program. Standard input is `NAME vVERSION LICENCE`.
copy_library_licences() {
  local folder=$1 name version licence
  mkdir "$folder"
  echo "The libraries in the command and the site. Each one's source is on crates.io." >"$folder/INDEX.txt"
  while read -r name version licence; do
    name=$name-${version#v}
    echo "$name: $licence" >>"$folder/INDEX.txt"
    find "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name" -maxdepth 1 -type f \
      \( -iname '*licen[cs]e*' -o -iname 'copy*' -o -iname 'notice*' \) \
      -exec install -D --mode 644 --target-directory "$folder/$name" {} +
  done
}

# CodeMirror, and all else from npm that the site is built with.
copy_editor_licences() {
  local package
  need_npm_packages
  npm ls --omit dev --omit optional --all --parseable | tail --lines +2 | while read -r package; do
    find "$package" -maxdepth 1 -iname 'licen[cs]e*' \
      -exec install -D --mode 644 --target-directory "$1/${package##*node_modules/}" {} +
  done
}

libraries_of() {
  cargo tree --locked --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p} {l}' "$@" |
    grep --invert-match ^dotcade
}

# Packs a site and a command that have been built, and prints the archive's path.
pack() {
  local site=$1 command=$2 folder=$3 name root
  name=$("$command" --version | tr ' ' -)-$(uname -m)-linux
  root=$folder/$name
  rm -rf "$root"
  mkdir -p "$root/licences"
  cp "$command" "$root/dotcade"
  cp -R "$site" "$root/site"
  cp -R docs games "$root"
  cp cli/START-HERE.txt "$root"
  cp LICENSE-* "$root/licences"
  # The firmware has avr-libc's start-up code in it, and everything has Rust's standard library.
  need_system_packages avr-libc
  cp /usr/share/doc/avr-libc/copyright "$root/licences/avr-libc.txt"
  cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$root/licences/rust.html"
  {
    libraries_of --package dotcade
    libraries_of --package dotcade-web --target wasm32-unknown-unknown
  } | sort --unique | copy_library_licences "$root/licences/libraries"
  copy_editor_licences "$root/licences/editor"
  tar --create --gzip --file "$root.tar.gz" --owner 0 --group 0 --directory "$folder" "$name"
  rm -rf "$root"
  echo "$root.tar.gz"
}

# Installs the working tree by way of a throwaway repository, which is gone before the command runs.
test_install() (
  need_rust
  need_system_packages git
  say "Installing the command from Git, and using it outside the checkout"
  scratch=$(mktemp --directory)
  trap 'rm -rf "$scratch"' EXIT
  git=(git --git-dir "$scratch/repository" --work-tree . -c user.name=test -c user.email=test@localhost)
  git init --quiet --bare "$scratch/repository"
  "${git[@]}" add --all
  "${git[@]}" commit --quiet --no-gpg-sign --no-verify --message snapshot
  # Unoptimised, for speed. It cannot share target/, where Cargo would take an older snapshot for this one.
  cargo install --quiet --locked --debug --target-dir "$scratch/target" --root "$scratch" \
    --config=profile.dev.{debug=false,opt-level=0,package.dotcade-{core,judge,share}.opt-level=0} \
    --git "file://$scratch/repository" dotcade
  rm -rf "$scratch/repository" "$scratch/target"

  cd "$scratch" || exit
  env -i bin/dotcade show snake >mine.toml
  env -i bin/dotcade hex mine.toml --rig nokia-joystick --output mine.hex
  cd "$OLDPWD" || exit
  build_test_programs
  target/debug/dotcade hex "$scratch/mine.toml" --rig nokia-joystick --output "$scratch/expected.hex"
  cmp "$scratch/mine.hex" "$scratch/expected.hex"
)
