package tern.tools.fuzz.program;

/** A parameter or local variable, whose name is unique in its routine. */
public record Variable(String name, Type type) {
    public Tree read() {
        return Tree.of(new Form.Read(this), type.onStack());
    }

    public Tree assign(Tree value) {
        return Tree.of(new Form.Assign(this), Type.VOID, value);
    }

    public Tree declare(Tree value) {
        return Tree.of(new Form.Declare(this), Type.VOID, value);
    }
}
