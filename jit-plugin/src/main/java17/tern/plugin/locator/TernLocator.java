package tern.plugin.locator;

import jdk.vm.ci.services.JVMCIServiceLocator;
import org.jspecify.annotations.Nullable;
import tern.plugin.TernFactory;

/** Offers Tern to JVMCI. Constructing it also opens every JVMCI package to Tern. */
public final class TernLocator extends JVMCIServiceLocator {
    static final int SUPPORTED_JDK = 25;

    // Typed as Object, so that not even the verifier of an older JDK loads the factory's Java 25 class.
    private final Object provider;

    public TernLocator() {
        if (Runtime.version().feature() == SUPPORTED_JDK) {
            provider = new TernFactory();
        } else {
            provider = new OtherJdk();
        }
    }

    @Override
    protected <S> @Nullable S getProvider(Class<S> service) {
        return service.isInstance(provider) ? service.cast(provider) : null;
    }
}
