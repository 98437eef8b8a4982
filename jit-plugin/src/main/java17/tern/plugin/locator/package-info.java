/** The classes that JVMCI loads first. They are Java 17 bytecode, so that an older JDK can load them too. */
@NullMarked
package tern.plugin.locator;

import org.jspecify.annotations.NullMarked;
