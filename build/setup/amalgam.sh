#!/bin/sh
# Starts Amalgam on Linux. Chromium sets up its sandbox before any of the app's code runs, so only a launcher can
# explain that failure. The default executable is the one beside this script, as in the archive.
executable=${AMALGAM_EXECUTABLE:-$(dirname "$(readlink -f "$0")")/amalgam}
"$executable" "$@"
status=$?

# Chromium aborts with SIGTRAP (133) or SIGABRT (134).
[ "$status" = 133 ] || [ "$status" = 134 ] || exit "$status"
case " $* " in *' --no-sandbox '*) exit "$status" ;; esac

helper=$(dirname "$executable")/chrome-sandbox
restricted=$(PATH=$PATH:/usr/sbin:/sbin sysctl -n kernel.apparmor_restrict_unprivileged_userns 2>/dev/null)
if [ "$restricted" = 1 ] && [ "$(stat -c %u:%a "$helper" 2>/dev/null)" != 0:4755 ]; then
  quoted=\'$(printf %s "$helper" | sed "s/'/'\\\\''/g")\'
  cat >&2 <<END

Amalgam cannot start: AppArmor restricts user namespaces on this system, so Chromium's sandbox needs its
setuid helper. Run this once, then start Amalgam again:

  sudo chown root:root $quoted && sudo chmod 4755 $quoted

END
fi
exit "$status"
