#include <QCoreApplication>
#include <QTemporaryDir>
#include <gtest/gtest.h>

int main(int argc, char* argv[]) {
    testing::InitGoogleTest(&argc, argv);
    // Qt Sql loads its drivers through the application.
    const QCoreApplication application(argc, argv);
    const QTemporaryDir profiles;
    qputenv("RECONDESK_PROFILE_DIR", profiles.path().toUtf8());
    return RUN_ALL_TESTS();
}
