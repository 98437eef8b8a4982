/** From a scheduled graph to installed code: the half of code generation that all instruction sets share. */
@NullMarked
package tern.code;

import org.jspecify.annotations.NullMarked;
