package voltrack.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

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
}
