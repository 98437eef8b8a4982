package tern.differential;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;

/**
 * A fresh copy of a subject and of the classes that it uses from its package, with no profile and nothing resolved.
 * C1 and C2 may neither compile nor inline the subject, so it runs in the interpreter or in code that a test installs.
 */
final class Copy extends ClassLoader {
    private final Subject subject;
    private final boolean interpretsHelpers;
    private final List<HotSpotResolvedJavaMethod> methods = new ArrayList<>();
    private final Method method;
    private final Object receiver;

    private Copy(Subject subject, boolean interpretsHelpers) throws ReflectiveOperationException {
        super("subjects", Copy.class.getClassLoader());
        this.subject = subject;
        this.interpretsHelpers = interpretsHelpers;
        Class<?> holder = Class.forName(subject.className(), true, this);
        method = Stream.of(holder.getDeclaredMethods())
                .filter(candidate -> candidate.getName().equals(subject.methodName()))
                .findFirst()
                .orElseThrow();
        receiver = Modifier.isStatic(method.getModifiers())
                ? null
                : holder.getConstructor().newInstance();
    }

    /** A copy that only the interpreter runs. */
    static Copy reference(Subject subject) throws ReflectiveOperationException {
        return new Copy(subject, true);
    }

    /** A copy whose helpers Tern may inline. A call of another public method of the subject's class stays a call. */
    static Copy compilable(Subject subject) throws ReflectiveOperationException {
        return new Copy(subject, false);
    }

    Method method() {
        return method;
    }

    HotSpotResolvedJavaMethod resolved() {
        return Tern.resolve(method);
    }

    /** Makes the interpreter profile every method that is ready to run, from its next call on. */
    void startProfiling() {
        for (HotSpotResolvedJavaMethod candidate : List.copyOf(methods)) {
            if (candidate.getDeclaringClass().isLinked()) {
                candidate.reprofile();
            }
        }
    }

    Observation call(Input input) throws IllegalAccessException {
        Object[] arguments = input.create();
        try {
            return new Observation(method.invoke(receiver, arguments), null, arguments);
        } catch (InvocationTargetException e) {
            return new Observation(null, e.getCause(), arguments);
        }
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(Subject.PACKAGE)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : define(name);
    }

    private Class<?> define(String name) throws ClassNotFoundException {
        boolean isSubject = name.equals(subject.className());
        byte[] bytes = isSubject ? subject.classBytes().get() : Subject.classFile(name);
        if (bytes == null || name.endsWith("$Missing")) {
            throw new ClassNotFoundException(name);
        }
        Class<?> defined = defineClass(name, bytes, 0, bytes.length);
        for (HotSpotResolvedJavaMethod member : Tern.methodsOf(defined)) {
            methods.add(member);
            if (interpretsHelpers || (isSubject && member.isPublic())) {
                member.setNotInlinableOrCompilable();
            }
        }
        return defined;
    }
}
