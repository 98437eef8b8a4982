/** Global code motion: gives every floating node a block and a place in it. */
@NullMarked
package tern.schedule;

import org.jspecify.annotations.NullMarked;
