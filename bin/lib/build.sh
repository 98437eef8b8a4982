# Sourced by bin/tern after jdk.sh. Keeps target/tern.jar and target/tern-tools.jar in step with the sources.

# Lists all that goes into the jars, with sizes and times. Unlike a comparison with the jar's own time, the list also
# shows a deleted file, and a file that was edited while the last build ran.
tern_sources() {
  find "$1/pom.xml" "$1"/jit-*/pom.xml "$1"/jit-*/src/main -type f -printf '%f %s %T@\n'
}

tern_is_built() {
  [[ -f $1/target/tern.jar && -f $1/target/tern-tools.jar && -f $1/target/tern.sources ]] &&
    [[ $(tern_sources "$1") == "$(<"$1/target/tern.sources")" ]]
}

# Replaces $2 by renaming, so that a JVM that runs on the old file keeps it whole.
tern_publish() {
  cp -- "$1" "$2.new" && mv -f -- "$2.new" "$2"
}

tern_build() {
  tern_is_built "$1" && return 0 # Another launch built it while this one waited for the lock.
  if ! command -v mvn >/dev/null; then
    echo "tern: building Tern needs Apache Maven; install it so that mvn is on the PATH" >&2
    return 1
  fi
  echo "tern: building $1/target/tern.jar" >&2
  local sources
  sources=$(tern_sources "$1")
  cd -- "$1" || return 1
  # These are meant for the application, and may well name the very jar that is being built.
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  if ! mvn --batch-mode --quiet -Dfast -Dmaven.test.skip -Dmaven.jar.forceCreation \
    --projects jit-tools --also-make package >target/tern-build.log 2>&1 </dev/null; then
    cat target/tern-build.log >&2
    echo "tern: the build failed" >&2
    return 1
  fi
  tern_publish jit-plugin/target/fast/tern.jar target/tern.jar &&
    tern_publish jit-tools/target/fast/tern-tools.jar target/tern-tools.jar &&
    printf '%s\n' "$sources" >target/tern.sources
}

# Builds the jars of the checkout $1 if they are missing or stale. Concurrent launches share one build.
tern_ensure_built() {
  tern_is_built "$1" && return 0
  if ! mkdir -p -- "$1/target" 2>/dev/null || [[ ! -w $1/target ]]; then
    echo "tern: Tern has to be built first, but $1/target is not writable" >&2
    return 1
  fi
  tern_locked "$1/target/tern.lock" tern_build "$1"
}
