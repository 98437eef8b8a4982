# Sourced by the scripts in bin/. Exports JAVA_HOME as a JDK 25, or ends the script with one line that says what to
# install. It starts no process when a JDK is there, and prints only to standard error.

# Succeeds if the folder $1 holds a JDK 25. Reading its release file is far quicker than asking `java -version`.
tern_is_jdk() {
  local line
  [[ -x $1/bin/java && -x $1/bin/javac && -r $1/release ]] || return 1
  while IFS= read -r line || [[ -n $line ]]; do
    case $line in
      'JAVA_VERSION="25"' | 'JAVA_VERSION="25'[.-]*) return 0 ;;
    esac
  done <"$1/release"
  return 1
}

# Exports the first of the given folders that holds a JDK 25.
tern_choose_jdk() {
  local folder
  for folder; do
    if [[ -n $folder ]] && tern_is_jdk "$folder"; then
      [[ $folder == /* ]] || folder=$PWD/$folder
      export JAVA_HOME=$folder
      return 0
    fi
  done
  return 1
}

tern_choose_jdk_on_path() {
  local folder folders java
  IFS=: read -ra folders <<<"${PATH-}"
  for folder in "${folders[@]}"; do
    java=$folder/java
    [[ -x $java ]] || continue
    [[ -L $java || -L $folder ]] && java=$(readlink -f -- "$java")
    tern_choose_jdk "${java%/bin/java}" && return 0
  done
  return 1
}

# Runs "$2..." while it holds the lock file $1, which the command itself does not inherit.
tern_locked() {
  (
    if command -v flock >/dev/null; then flock 9; fi
    "${@:2}" 9>&-
  ) 9>"$1"
}

# Installs conda-forge's JDK 25 into the folder $1. The marker tells a whole installation from an interrupted one.
tern_install_jdk() {
  [[ -e $1/complete ]] && return 0
  echo "tern: no JDK 25 found; installing conda-forge's into $1" >&2
  rm -rf -- "$1"
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge openjdk=25 >&2 </dev/null &&
    touch -- "$1/complete"
}

tern_find_jdk() {
  local home=${HOME-/nonexistent}
  local own=${XDG_CACHE_HOME:-$home/.cache}/tern/jdk-25
  tern_choose_jdk "${JAVA_HOME-}" && return 0
  tern_choose_jdk_on_path && return 0
  tern_choose_jdk /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* /usr/local/*jdk* \
    "${SDKMAN_DIR:-$home/.sdkman}"/candidates/java/* "$home"/.jdks/* "$home"/.gradle/jdks/* \
    "$home"/.asdf/installs/java/* "$home"/.local/share/mise/installs/java/* && return 0
  if [[ ! -e $own/complete ]] && command -v micromamba >/dev/null; then
    mkdir -p -- "${own%/*}" && tern_locked "$own.lock" tern_install_jdk "$own"
  fi
  [[ -e $own/complete ]] && tern_choose_jdk "$own/lib/jvm"
}

if ! tern_find_jdk; then
  echo "tern: no JDK 25 found; install one (such as Temurin 25 or openjdk-25-jdk) or point JAVA_HOME at it" >&2
  exit 1
fi
