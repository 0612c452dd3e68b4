package voltrack.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import voltrack.core.spec.Internal;
import voltrack.testing.SharedFiles;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/voltrack/testing/"))
            .importPackages("voltrack");

    @Test
    void dependenciesPointTowardCore() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy("voltrack.core..")
                .layer("data")
                .definedBy("voltrack.data..")
                .layer("backtest")
                .definedBy("voltrack.backtest..")
                .layer("reports")
                .definedBy("voltrack.reports..")
                .layer("cli")
                .definedBy("voltrack.cli..")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("reports")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("backtest")
                .mayOnlyBeAccessedByLayers("reports", "cli")
                .whereLayer("data")
                .mayOnlyBeAccessedByLayers("backtest", "reports", "cli")
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("voltrack.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void coreDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("voltrack.core..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(nio\\.(file|channels)|net)\\..*|java\\.io\\.(?!Serializable).*")
                .check(PRODUCT);
    }

    @Test
    void onlySimdClassesNeedTheVectorModule() {
        noClasses()
                .that()
                .haveSimpleNameNotStartingWith("Simd")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator..")
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream()
                        .filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                        .map(JavaClass::getPackageName)
                        .distinct())
                .isEmpty();
    }

    @Test
    void thePublicTypesAreThoseOnTheList() throws IOException {
        List<String> listed = Files.readAllLines(SharedFiles.root().resolve("cli/src/test/resources/api.txt")).stream()
                .flatMap(line -> Stream.of(line.split(":? "))
                        .skip(1)
                        .map(type -> "voltrack." + line.split(":", -1)[0] + "." + type))
                .toList();

        assertThat(PRODUCT.stream()
                        .filter(type ->
                                type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(type -> !type.isAnnotatedWith(Internal.class)
                                && !type.getPackage().isAnnotatedWith(Internal.class))
                        .filter(type -> !type.getSimpleName().startsWith("Jte"))
                        .map(JavaClass::getName))
                .containsExactlyInAnyOrderElementsOf(listed);
    }

    @Test
    void onlyCoreUsesItsInternalPackage() {
        noClasses()
                .that()
                .resideOutsideOfPackage("voltrack.core..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("voltrack.core.internal..")
                .check(PRODUCT);
    }

    @Test
    void noTwoTopLevelTypesShareAName() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }
}
