package tern.jvm.programs;

import java.util.concurrent.locks.LockSupport;

/** Invalidates a method while a virtual thread is parked under its call of many receivers. */
public final class StaleCaller {
    private static volatile boolean parks;
    private static Answer answer = new Answer();

    static class Answer {
        int get() {
            return 1;
        }
    }

    /** Loading this class breaks the assumption that {@link Answer#get} has no override. */
    public static final class LateAnswer extends Answer {
        @Override
        int get() {
            return 2;
        }
    }

    abstract static class Step {
        abstract void take();
    }

    static Step step(int sort) {
        return switch (sort) {
            case 0 ->
                new Step() {
                    @Override
                    void take() {
                        pause();
                    }
                };
            case 1 ->
                new Step() {
                    @Override
                    void take() {
                        pause();
                    }
                };
            case 2 ->
                new Step() {
                    @Override
                    void take() {
                        pause();
                    }
                };
            default ->
                new Step() {
                    @Override
                    void take() {
                        pause();
                    }
                };
        };
    }

    static void pause() {
        while (parks) {
            LockSupport.park();
        }
    }

    static int ask(Step step) {
        step.take();
        return answer.get();
    }

    public static void main(String[] args) throws ReflectiveOperationException, InterruptedException {
        for (int i = 0; i < 100_000; i++) {
            ask(step(i % 4));
        }
        parks = true;
        Thread[] threads = new Thread[4];
        for (int i = 0; i < threads.length; i++) {
            Step step = step(i);
            threads[i] = Thread.startVirtualThread(() -> System.out.println(ask(step)));
            while (threads[i].getState() != Thread.State.WAITING) {
                Thread.sleep(1);
            }
        }
        Class<?> late = Class.forName(StaleCaller.class.getName() + "$LateAnswer");
        answer = late.asSubclass(Answer.class).getConstructor().newInstance();
        parks = false;
        for (Thread thread : threads) {
            LockSupport.unpark(thread);
            thread.join();
        }
    }
}
