/** Tern as HotSpot sees it: start-up checks, the answer to each request, and statistics. */
@NullMarked
package tern.plugin;

import org.jspecify.annotations.NullMarked;
