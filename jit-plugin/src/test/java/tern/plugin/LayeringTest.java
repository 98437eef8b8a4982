package tern.plugin;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the modules to their layers, and the compile path to the manners of a guest. */
class LayeringTest {
    private static final Pattern TEST_CODE = Pattern.compile(".*(/test-classes/|-tests\\.jar).*");
    private static final JavaClasses COMPILE_PATH = new ClassFileImporter()
            .withImportOption((Location location) -> !location.matches(TEST_CODE))
            .importPackages("tern");

    @Test
    void modulesDependOnlyDownwards() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy(inModule("jit-core"))
                .layer("passes")
                .definedBy(inModule("jit-passes"))
                .layer("amd64")
                .definedBy(inModule("jit-backend-amd64"))
                .layer("aarch64")
                .definedBy(inModule("jit-backend-aarch64"))
                .layer("plugin")
                .definedBy(inModule("jit-plugin"))
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("passes")
                .mayOnlyAccessLayers("core")
                .whereLayer("amd64")
                .mayOnlyAccessLayers("core")
                .whereLayer("aarch64")
                .mayOnlyAccessLayers("core")
                .whereLayer("plugin")
                .mayNotBeAccessedByAnyLayer()
                .check(COMPILE_PATH);
    }

    @Test
    void sharedCodeNamesNoInstructionSet() {
        noClasses()
                .that(inModule("jit-core").or(inModule("jit-passes")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..amd64..", "..aarch64..")
                .check(COMPILE_PATH);
    }

    @Test
    void nothingThatTheApplicationOwnsIsTouched() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.util.logging..", "java.lang.management..", "javax.management..")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .accessField(System.class, "out")
                .check(COMPILE_PATH);
    }

    private static DescribedPredicate<JavaClass> inModule(String module) {
        return DescribedPredicate.describe(
                "in " + module,
                type -> type.getSource()
                        .map(source -> source.getUri().toString().contains("/" + module + "/"))
                        .orElse(false));
    }
}
