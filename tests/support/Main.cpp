#include <QCoreApplication>
#include <gtest/gtest.h>

int main(int argc, char* argv[]) {
    testing::InitGoogleTest(&argc, argv);
    // Qt Sql loads its drivers through the application.
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
