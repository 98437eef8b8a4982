package tern.differential;

/** The arguments of one call. Each request gives equal but fresh objects, since a call may change them. */
interface Input {
    Object[] create();
}
